#version 330

uniform sampler2D motes;

noperspective in vec2 uv;
flat in float opacity;
out vec4 colour;

void main() {
    colour = texture(motes, uv) * opacity;
}
