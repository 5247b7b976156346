#version 330
// The struck flash, and the fallen come apart into mist from the feet up. They ripple on as in ripple.frag.

uniform sampler2D atlas;
uniform sampler2D noise;

in vec2 uv;
in vec4 paint;
in vec4 spot;
flat in vec4 ripple;
flat in vec4 veil;
flat in vec3 mist_colour;

out vec4 colour;

void main() {
    float far = length(spot.zw), turn = fract(far * 0.637 + ripple.y) * 2.0 - 1.0;
    float across = clamp(uv.x + ripple.x * far * turn * (abs(turn) - 1.0), ripple.z, ripple.w);
    vec4 ink = texture(atlas, vec2(across, uv.y));
    float flash = veil.x, mist = veil.y;
    colour = ink * paint;

    // White for an instant, then the red of a seal, with the brushwork showing through.
    float cover = ink.a * veil.w;
    vec3 red = vec3(0.85, 0.16, 0.08) * (cover * 0.35 + colour.g * 1.1);
    vec3 white = vec3(1.0, 0.95, 0.82) * (cover * 0.72 + colour.g * 0.6);
    colour.rgb = mix(colour.rgb, flash > 0.72 ? white : red, min(1.0, flash * 1.5));

    vec2 wisp = spot.xy * vec2(1.1, 0.4) + vec2(veil.z, mist * 0.25);
    float grain = texture(noise, wisp).r * 0.75 + texture(noise, wisp * 3.1).r * 0.3;
    float left = grain * 0.9 - spot.y * 0.45 + 0.16 - mist * 1.05, begun = min(1.0, mist * 8.0);
    float paled = (1.0 - smoothstep(0.12, 0.3, left)) * begun;
    vec3 vapour = mix(vec3(0.62, 0.68, 0.7), mist_colour, smoothstep(0.02, 0.22, left) * 0.8);
    colour = mix(colour, vec4(vapour, 0.7) * cover * 0.8, paled);
    colour *= mix(1.0, smoothstep(-0.2, 0.25, left), begun) * min(1.0, 4.0 * (1.0 - mist));
}
