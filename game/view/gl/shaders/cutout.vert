#version 330

uniform vec2 screen;

in vec2 in_pixel;
in vec2 in_uv;
noperspective out vec2 uv;

void main() {
    uv = in_uv;
    gl_Position = vec4(in_pixel / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
