#version 330

uniform sampler2D logo;  // premultiplied

in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(logo, uv);
}
