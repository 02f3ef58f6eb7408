#define __VERSION__ 300
#define GL_FRAGMENT_PRECISION_HIGH 1
#define LOVE_HIGHP_OR_MEDIUMP highp

#define number float
#define extern uniform
#define Image sampler2D
#define ArrayImage sampler2DArray
#define CubeImage samplerCube
#define VolumeImage sampler3D
#define DepthImage sampler2DShadow
#define Texel texture

#define TransformMatrix ViewSpaceFromLocal
#define ProjectionMatrix ClipSpaceFromView
#define TransformProjectionMatrix ClipSpaceFromLocal
#define NormalMatrix ViewNormalFromLocal
#define love_Position gl_Position
#define love_PixelColor gl_FragColor
#define love_Canvases gl_FragData
#define love_PixelCoord gl_FragCoord.xy

#define gammaToLinearPrecise gammaToLinear
#define gammaToLinearFast gammaToLinear
#define linearToGammaPrecise linearToGamma
#define linearToGammaFast linearToGamma

// These convert only where the game has turned gamma correction on.
#define gammaCorrectColor
#define gammaCorrectColorPrecise
#define gammaCorrectColorFast
#define unGammaCorrectColor
#define unGammaCorrectColorPrecise
#define unGammaCorrectColorFast
