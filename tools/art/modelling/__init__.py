"""What painters build from the brush's marks: flesh, cloth, hair, flame and the light on them."""
