"""Cameras, masks, fields, meshes, rays and the rasteriser. Nothing here knows of sprites."""
