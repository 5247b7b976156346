#version 330

uniform vec3 tint;

in vec2 offset;
in float strength;
out vec4 colour;

void main() {
    float fall = max(0.0, 1.0 - length(offset));
    colour = vec4(tint * (0.35 * fall + 0.9 * pow(fall, 4.0)) * strength, 0.0);
}
