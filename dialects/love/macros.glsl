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
#define DepthArrayImage sampler2DArrayShadow
#define DepthCubeImage samplerCubeShadow
#define Texel texture

#define TransformMatrix ViewSpaceFromLocal
#define ProjectionMatrix ClipSpaceFromView
#define TransformProjectionMatrix ClipSpaceFromLocal
#define NormalMatrix ViewNormalFromLocal
#define love_Position gl_Position
#define love_PointSize gl_PointSize
#define love_InstanceID 0
#define love_PixelColor gl_FragColor
#define love_RenderTargets gl_FragData
#define love_Canvases gl_FragData
#define love_MaxRenderTargets 1
#define love_MaxCanvases 1
#define love_PixelCoord gl_FragCoord.xy
#define ConstantPointSize 1.0
// love_PixelCoord and love_ScreenSize are in lengths, on any screen.
#define CurrentDPIScale 1.0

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
