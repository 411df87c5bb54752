"""The differentiable renderer: it draws a figure, and tells how each number of it would change the drawing."""
