#version 330
// Sky, hills and land in one opaque pass. With no GPU, each further pass would cost as much again.

#define HILLS 0
#define FAR vec3(0)
#define MIDDLE vec3(0)
#define NEAR vec3(0)
#define RELIEF vec3(0)

uniform sampler2D land;
uniform sampler2D skyline;  // for each column, how far each range of hills lies under its top, of its RELIEF

in vec2 land_uv;
in float across;
in vec3 sky;
in vec3 below_tops;
out vec4 colour;

void main() {
    vec3 backdrop = sky;
#if HILLS
    vec3 inside = clamp(below_tops - texture(skyline, vec2(across, 0.5)).rgb * RELIEF, 0.0, 1.0);
    backdrop = mix(mix(mix(backdrop, FAR, inside.x), MIDDLE, inside.y), NEAR, inside.z);
#endif
    vec4 ground = texture(land, land_uv);
    colour = vec4(backdrop * (1.0 - ground.a) + ground.rgb, 1);
}
