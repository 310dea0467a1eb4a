package org.hotwash.harness.enforce.run;

/** A script's vector: east, up and north for a position. */
public record Vec(float x, float y, float z) {
    public static final Vec ZERO = new Vec(0, 0, 0);

    public float get(int axis) {
        return new float[] {x, y, z}[axis];
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return plus(other.times(-1));
    }

    public Vec times(float factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public float length() {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
