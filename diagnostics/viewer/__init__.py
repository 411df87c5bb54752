"""The desktop window and lit pictures, drawn by PyVista."""
