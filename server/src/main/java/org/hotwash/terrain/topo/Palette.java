package org.hotwash.terrain.topo;

/** A theme's colours, as RGB. They are quiet, so that the forces drawn over them stand out. */
record Palette(
        int lowland,
        int highland,
        int shadow,
        int light,
        int forest,
        int forestEdge,
        int shallows,
        int depths,
        int shore,
        int contour,
        int figures,
        int mainRoad,
        int lane,
        int dirt,
        int runway,
        int casing,
        int track,
        int building,
        int wall) {
    static final Palette LIGHT = new Palette(
            0xF2F2E6, 0xEFE3CD, 0x6B7280, 0xFFFFFF, 0xC8DDB4, 0xA9C594, 0xD0E5F0, 0xB1CFE4, 0x6FA3C4, 0xB08658,
            0x94683A, 0xF8D58A, 0xFFFFFF, 0xE9DDC4, 0xD3D3D0, 0x86817A, 0x7A7168, 0xB4AEA7, 0x68635F);
    static final Palette DARK = new Palette(
            0x272C2D, 0x33342F, 0x05080C, 0x76828C, 0x203A2D, 0x2E4F3C, 0x142737, 0x0E1924, 0x38617F, 0x7D6C52,
            0xB39C76, 0x86754D, 0x626C75, 0x4A4840, 0x485058, 0x14181C, 0x727B83, 0x474F57, 0x7C858E);

    /** The share is held between 0 and 1. */
    static int mix(int under, int over, float share) {
        int weight = (int) (Math.max(0, Math.min(1, share)) * 256);
        int redBlue = ((under & 0xFF00FF) * (256 - weight) + (over & 0xFF00FF) * weight) >>> 8;
        int green = ((under & 0xFF00) * (256 - weight) + (over & 0xFF00) * weight) >>> 8;
        return (redBlue & 0xFF00FF) | (green & 0xFF00);
    }
}
