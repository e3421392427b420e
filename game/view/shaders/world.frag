#version 330
// Sky, hills and land in one opaque pass. With no GPU, each further pass would cost as much again.

#define HILLS 0

uniform sampler2D land;
uniform vec4 land_from_screen;  // a scale and an offset
uniform sampler2D skyline;      // for each column of the screen, the row at which each range of hills begins
uniform vec3 sky_top;
uniform vec3 sky_step;          // its change with each row
uniform vec3 hills[3];

in vec2 pixel;
out vec4 colour;

void main() {
    vec3 backdrop = sky_top + sky_step * pixel.y;
#if HILLS
    vec3 inside = clamp(pixel.y - texelFetch(skyline, ivec2(pixel.x, 0), 0).rgb, 0.0, 1.0);
    backdrop = mix(mix(mix(backdrop, hills[0], inside.x), hills[1], inside.y), hills[2], inside.z);
#endif
    vec4 ground = texture(land, gl_FragCoord.xy * land_from_screen.xy + land_from_screen.zw);
    colour = vec4(backdrop * (1.0 - ground.a) + ground.rgb, 1);
}
