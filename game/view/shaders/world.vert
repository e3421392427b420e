#version 330
// A band across the screen, between two rows counted from the top.
// Whatever is linear across it is worked out here: with no GPU, reading a uniform for each pixel is slow.

uniform vec2 screen;
uniform vec2 rows;
uniform vec4 land_from_screen;  // a scale and an offset
uniform vec3 sky_top;
uniform vec3 sky_bottom;
uniform vec3 hill_tops;         // the highest row of each range of hills
uniform float page_scale;

in vec2 in_corner;
out vec2 land_uv;
out float across;
out vec3 sky;
out vec3 below_tops;

void main() {
    vec2 pixel = vec2(in_corner.x * screen.x, mix(rows.x, rows.y, in_corner.y));
    land_uv = pixel * land_from_screen.xy + land_from_screen.zw;
    across = in_corner.x;
    sky = mix(sky_top, sky_bottom, pixel.y / screen.y);
    below_tops = (pixel.y - hill_tops) / page_scale;
    gl_Position = vec4(pixel / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
