import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
  type Object3D,
} from "three";

const FIRST_CAPACITY = 32;

/** One draw call: the copies of one mesh. It grows to hold them, and is refilled in place. */
export class InstanceBatch {
  private mesh: InstancedMesh;

  constructor(
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    private readonly material: Material,
  ) {
    this.mesh = this.meshFor(FIRST_CAPACITY);
  }

  get isEmpty(): boolean {
    return this.mesh.count === 0;
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  /** The three numbers reach the shader as the instance's colour. */
  add(matrix: Matrix4, first: number, second: number, third: number): void {
    if (this.mesh.count === this.mesh.instanceMatrix.count) this.grow();
    const { mesh } = this;
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.instanceColor?.setXYZ(mesh.count, first, second, third);
    mesh.count += 1;
    if (mesh.visible) return;
    mesh.visible = true;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent().dispose();
  }

  private grow(): void {
    const { count, instanceMatrix, instanceColor } = this.mesh;
    this.dispose();
    this.mesh = this.meshFor(2 * count);
    this.mesh.count = count;
    this.mesh.instanceMatrix.set(instanceMatrix.array);
    this.mesh.instanceColor?.set(instanceColor?.array ?? []);
  }

  private meshFor(capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, this.material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(
      DynamicDrawUsage,
    );
    mesh.count = 0;
    mesh.visible = false;
    mesh.frustumCulled = false;
    mesh.matrixAutoUpdate = false;
    this.parent.add(mesh);
    return mesh;
  }
}
