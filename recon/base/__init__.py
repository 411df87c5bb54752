"""What every package needs: arrays, errors, findings, digests and atomic files."""
