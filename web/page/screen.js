// Shows the game's frames on the canvas with WebGL2, and sets that up again if the browser takes it away.

import { nextTask } from "./loading.js";
import { notify, withdraw } from "./notices.js";
import { BLUR, CORNER, PLAIN, TUBE } from "./shaders.js";

const [FRAME_WIDTH, FRAME_HEIGHT] = [640, 360];

export class Screen {
  #gl;
  /** @type {ReturnType<typeof setUp> | undefined} */
  #kit;
  #isStale = false;

  /** @param {HTMLCanvasElement} canvas */
  static async open(canvas) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    await nextTask();
    return gl && new Screen(gl);
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#kit = setUp(gl);
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for the context back.
      event.preventDefault();
      [this.#kit, this.#isStale] = [undefined, true];
      const reload = { label: "Reload", run: () => location.reload() };
      notify("graphics", "The browser has taken the graphics away. Play is paused until they come back.", reload);
    });
    gl.canvas.addEventListener("webglcontextrestored", () => {
      this.#kit = setUp(gl);
      withdraw("graphics");
    });
  }

  /** The first frame costs the browser several times what later ones do, so a black one goes ahead. */
  warmUp() {
    const { width, height } = this.#gl.canvas;
    this.present(new Uint8Array(FRAME_WIDTH * FRAME_HEIGHT * 4), width, height, 1);
  }

  isStale() {
    return this.#isStale;
  }

  /**
   * Fills the canvas with the frame, centred and `zoom` times as large, and says whether it could.
   * @param {Uint8Array} frame
   * @param {number} width
   * @param {number} height
   * @param {number} zoom
   * @param {Float32Array} [tube] The CRT's uniforms, if it is on.
   */
  present(frame, width, height, zoom, tube) {
    const [gl, kit] = [this.#gl, this.#kit];
    if (!kit) return false;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, FRAME_WIDTH, FRAME_HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    if (tube) {
      gl.bufferData(gl.UNIFORM_BUFFER, tube, gl.DYNAMIC_DRAW);
      gl.useProgram(kit.blur);
      this.#draw(kit.glowTarget, FRAME_WIDTH, FRAME_HEIGHT);
      gl.useProgram(kit.tube);
      gl.uniform1f(kit.tubeHeight, height);
    } else {
      gl.useProgram(kit.plain);
      gl.uniform1f(kit.plainHeight, height);
      gl.uniform1f(kit.zoom, zoom);
      const margin = (/** @type {number} */ spare) => Math.floor(spare / 2 + 0.001);
      gl.uniform2f(kit.corner, margin(width - FRAME_WIDTH * zoom), margin(height - FRAME_HEIGHT * zoom));
    }
    this.#draw(null, width, height);
    this.#isStale = false;
    return true;
  }

  /**
   * @param {WebGLFramebuffer | null} target
   * @param {number} width
   * @param {number} height
   */
  #draw(target, width, height) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}

/**
 * Makes all that drawing needs. The frame's texture and the CRT's uniform buffer are left bound.
 * @param {WebGL2RenderingContext} gl
 */
function setUp(gl) {
  const glowTarget = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, glowTarget);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, frameTexture(gl, 1), 0);
  frameTexture(gl, 0);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  const [plain, blur, tube] = [program(gl, PLAIN), program(gl, BLUR), program(gl, TUBE)];
  gl.useProgram(tube);
  gl.uniform1i(gl.getUniformLocation(tube, "blurred"), 1);
  return {
    glowTarget,
    plain,
    blur,
    tube,
    corner: gl.getUniformLocation(plain, "corner"),
    zoom: gl.getUniformLocation(plain, "zoom"),
    plainHeight: gl.getUniformLocation(plain, "canvasHeight"),
    tubeHeight: gl.getUniformLocation(tube, "canvasHeight"),
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} unit
 */
function frameTexture(gl, unit) {
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.SRGB8_ALPHA8, FRAME_WIDTH, FRAME_HEIGHT);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
function program(gl, fragment) {
  const linked = gl.createProgram();
  for (const { kind, code } of [
    { kind: gl.VERTEX_SHADER, code: CORNER },
    { kind: gl.FRAGMENT_SHADER, code: fragment },
  ]) {
    // There is none if the context is lost again meanwhile.
    const shader = gl.createShader(kind);
    if (!shader) continue;
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(linked, shader);
  }
  gl.linkProgram(linked);
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`a shader was refused: ${gl.getProgramInfoLog(linked)}`);
  }
  return linked;
}
