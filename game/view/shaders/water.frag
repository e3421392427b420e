#version 330
// Three rows of waves, each sliding at its own speed, over a sea that darkens with depth.

uniform vec3 transform;  // of the world: an offset in screen pixels, and a scale
uniform float surface;
uniform float time;
uniform float opaque_depth;
uniform vec3 shallow;
uniform vec3 deep;

in vec2 pixel;
out vec4 colour;

void main() {
    vec2 world = (pixel - transform.xy) / transform.z;
    float depth = world.y - surface;
    vec3 across = fract(world.x / vec3(96, 118, 150) + time * vec3(0.16, -0.11, 0.07));
    // Screen pixels below each wave. A parabola between crests gives them their points.
    vec3 under = (depth - vec3(-9, 8, 34) - across * (1.0 - across) * vec3(30, 30, 36)) * transform.z;
    vec3 inside = clamp(under, 0.0, 1.0);
    vec3 foam = inside - clamp(under - 2.0 * transform.z, 0.0, 1.0);

    vec3 sea = mix(shallow, deep, min(inside.y * 0.2 + inside.z * 0.25 + max(depth, 0.0) / 200.0, 1.0));
    sea = mix(sea, vec3(1), dot(foam, vec3(0.9, 0.55, 0.15)));
    float alpha = inside.x * min(0.62 + foam.x * 0.3 + inside.y * 0.16 + 0.22 * max(depth, 0.0) / opaque_depth, 1.0);
    colour = vec4(sea, 1) * alpha;
}
