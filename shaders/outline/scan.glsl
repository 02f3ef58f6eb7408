// What the two scans of a thin outline share. Distances are in drawn pixels.

// The farthest that a scan can tell. A byte holds a distance in 32nds, counted down from here, so that 0 is far.
const float FX_SCAN_LIMIT = 255.0 / 32.0;

float fxPackScan(float pixels) {
  return 1.0 - pixels / FX_SCAN_LIMIT;
}

float fxUnpackScan(float channel) {
  return (1.0 - channel) * FX_SCAN_LIMIT;
}

// 1 outside the shape and -1 inside. Times this, alpha rises toward the contour from either side.
float fxSide(float alpha, float threshold) {
  return alpha > threshold ? -1.0 : 1.0;
}
