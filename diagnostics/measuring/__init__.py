"""Drawing a file with Open3D's ray caster, which the fit does not use, and measuring that."""
