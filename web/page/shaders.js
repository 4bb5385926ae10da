// The shaders that show a frame with no CRT. Its texture is sRGB, so it is read as linear light.
// The CRT's are in tubes.js, which the build makes from src/console/crt/crt.wgsl.

/** One triangle that covers the target. */
export const COVER = `#version 300 es
void main() {
  gl_Position = vec4(float(gl_VertexID / 2) * 4.0 - 1.0, float(gl_VertexID % 2) * 4.0 - 1.0, 0.0, 1.0);
}`;

/** Sharp pixels, blended only where the edge between two falls inside one of the canvas's. */
export const PLAIN = `#version 300 es
precision highp float;
uniform highp sampler2D source;
uniform float canvasHeight;
uniform vec2 corner;
uniform float zoom;
out vec4 colour;

vec4 encoded(vec3 light) {
  light = clamp(light, 0.0, 1.0);
  vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  return vec4(mix(curved, light * 12.92, lessThanEqual(light, vec3(0.0031308))), 1.0);
}

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 at = (vec2(gl_FragCoord.x, canvasHeight - gl_FragCoord.y) - corner) / zoom;
  vec2 edge = floor(at + 0.5);
  vec2 sharp = edge + clamp((at - edge) * max(zoom, 1.0), -0.5, 0.5);
  bool isInside = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, size));
  colour = encoded(isInside ? textureLod(source, sharp / size, 0.0).rgb : vec3(0.0));
}`;
