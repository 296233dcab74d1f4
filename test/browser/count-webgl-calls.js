// Runs in the page before the app, and counts what it asks of WebGL. See webgl-probe.ts.
(() => {
  const gl = WebGL2RenderingContext.prototype;
  const probe = { frames: [], alive: { Buffer: 0, Texture: 0, Program: 0 }, figuresDrawnMs: null };
  let frame = null;
  let context = null;
  window.webglProbe = probe;

  function after(owner, name, listener) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      listener.apply(this, args);
      return result;
    };
  }

  // All that is drawn in one task is one frame.
  function count(drawnBy, mode, corners, instances) {
    context = drawnBy;
    if (!frame) {
      frame = {
        ms: performance.now(),
        calls: 0,
        triangles: 0,
        mostInstances: 0,
        width: drawnBy.drawingBufferWidth,
      };
      probe.frames.push(frame);
      queueMicrotask(() => {
        frame = null;
      });
    }
    frame.calls += 1;
    frame.mostInstances = Math.max(frame.mostInstances, instances);
    if (mode >= gl.TRIANGLES)
      frame.triangles += (mode === gl.TRIANGLES ? corners / 3 : corners - 2) * instances;
  }

  after(gl, "drawArrays", function (mode, _first, corners) {
    count(this, mode, corners, 1);
  });
  after(gl, "drawElements", function (mode, corners) {
    count(this, mode, corners, 1);
  });
  after(gl, "drawArraysInstanced", function (mode, _first, corners, instances) {
    count(this, mode, corners, instances);
  });
  after(gl, "drawElementsInstanced", function (mode, corners, _type, _offset, instances) {
    count(this, mode, corners, instances);
  });

  for (const kind of Object.keys(probe.alive)) {
    after(gl, `create${kind}`, () => probe.alive[kind]++);
    after(gl, `delete${kind}`, (object) => object && probe.alive[kind]--);
  }

  // Reading a pixel waits until the frame that holds the mark has really been drawn.
  after(performance, "mark", (name) => {
    if (name !== "figures-drawn") return;
    queueMicrotask(() => {
      const drawnBy = context ?? document.querySelector("canvas").getContext("webgl2");
      drawnBy.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      probe.figuresDrawnMs ??= performance.now();
    });
  });
})();
