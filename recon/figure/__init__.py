"""The figure: its mesh, paint and light, its skeleton, and the plans that bodies follow."""
