"""Making `recon/carve/hollows.npz`, from invented figures alone."""
