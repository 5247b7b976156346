#version 330
// Three painted planes with fog between them, lit by flames, and dimmed and reddened by darkness.

uniform sampler2D far;
uniform sampler2D middle;
uniform sampler2D near;
uniform sampler2D air;  // far fog, near fog, half the light, gloom
uniform vec3 mist;
uniform vec3 gloom;     // the colour of full darkness

in vec2 uv;
in vec2 on_far;
in vec2 on_middle;
in vec2 on_near;
out vec4 colour;

const vec3 LUMA = vec3(0.35, 0.5, 0.15);

// Lossy compression leaves stray colour where the paint is clear.
vec3 over(vec3 scene, vec4 paint) {
    return scene * (1.0 - paint.a) + min(paint.rgb, paint.a);
}

void main() {
    vec4 weather = texture(air, uv);
    vec3 scene = mix(texture(far, on_far).rgb, mist, weather.r);
    scene = mix(over(scene, texture(middle, on_middle)), mist, weather.g);
    scene = over(scene, texture(near, on_near)) * (weather.b * 2.0);
    scene = mix(scene, dot(scene, LUMA) * gloom, weather.a) * (1.0 - 0.4 * weather.a * weather.a);
    colour = vec4(scene, 1.0);
}
