"""Drawing: pictures, type and shaders, behind one `Painter`."""
