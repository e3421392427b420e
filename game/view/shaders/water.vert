#version 330
// A band across the whole screen, between two rows counted from the top.

uniform vec2 screen;
uniform vec2 rows;

in vec2 in_corner;
out vec2 pixel;

void main() {
    pixel = vec2(in_corner.x * screen.x, mix(rows.x, rows.y, in_corner.y));
    gl_Position = vec4(pixel / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
