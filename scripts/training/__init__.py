"""Making `recon/start/carve/hollows.npz`, from invented figures alone."""
