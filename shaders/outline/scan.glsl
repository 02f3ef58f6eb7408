// What the two scans of a thin outline share. Distances are in drawn pixels.

// The farthest that a scan can tell. A byte holds a distance in 32nds, counted down from here, so that the
// transparency around a picture reads as far.
const float FX_SCAN_LIMIT = 255.0 / 32.0;

float fxPackScan(float pixels) {
  return 1.0 - pixels / FX_SCAN_LIMIT;
}

float fxUnpackScan(float channel) {
  return (1.0 - channel) * FX_SCAN_LIMIT;
}

// Alpha as seen from one side of the contour: it rises toward the other side.
float fxFacing(float alpha, bool inside) {
  return inside ? 1.0 - alpha : alpha;
}
