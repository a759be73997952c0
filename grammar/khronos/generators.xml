<ids>
  <id value="0" vendor="Khronos"/>
  <id value="1" vendor="LunarG"/>
  <id value="2" vendor="Valve"/>
  <id value="3" vendor="Codeplay"/>
  <id value="4" vendor="NVIDIA"/>
  <id value="5" vendor="ARM"/>
  <id value="6" vendor="Khronos" tool="LLVM/SPIR-V Translator"/>
  <id value="7" vendor="Khronos" tool="SPIR-V Tools Assembler"/>
  <id value="8" vendor="Khronos" tool="Glslang Reference Front End"/>
  <id value="9" vendor="Qualcomm"/>
  <id value="10" vendor="AMD"/>
  <id value="11" vendor="Intel"/>
  <id value="12" vendor="Imagination"/>
  <id value="13" vendor="Google" tool="Shaderc over Glslang"/>
  <id value="14" vendor="Google" tool="spiregg"/>
  <id value="15" vendor="Google" tool="rspirv"/>
  <id value="16" vendor="X-LEGEND" tool="Mesa-IR/SPIR-V Translator"/>
  <id value="17" vendor="Khronos" tool="SPIR-V Tools Linker"/>
  <id value="18" vendor="Wine" tool="VKD3D Shader Compiler"/>
  <id value="19" vendor="Tellusim" tool="Clay Shader Compiler"/>
  <id value="20" vendor="W3C WebGPU Group" tool="WHLSL Shader Translator"/>
  <id value="21" vendor="Google" tool="Clspv"/>
  <id value="22" vendor="LLVM" tool="MLIR SPIR-V Serializer"/>
  <id value="23" vendor="Google" tool="Tint Compiler"/>
  <id value="24" vendor="Google" tool="ANGLE Shader Compiler"/>
  <id value="25" vendor="Netease Games" tool="Messiah Shader Compiler"/>
  <id value="26" vendor="Xenia" tool="Xenia Emulator Microcode Translator"/>
  <id value="27" vendor="Embark Studios" tool="Rust GPU Compiler Backend"/>
  <id value="28" vendor="gfx-rs community" tool="Naga"/>
  <id value="29" vendor="Mikkosoft Productions" tool="MSP Shader Compiler"/>
  <id value="30" vendor="SpvGenTwo community" tool="SpvGenTwo SPIR-V IR Tools"/>
  <id value="31" vendor="Google" tool="Skia SkSL"/>
  <id value="32" vendor="TornadoVM" tool="Beehive SPIRV Toolkit"/>
  <id value="33" vendor="DragonJoker" tool="ShaderWriter"/>
  <id value="34" vendor="Rayan Hatout" tool="SPIRVSmith"/>
  <id value="35" vendor="Saarland University" tool="Shady"/>
  <id value="36" vendor="Taichi Graphics" tool="Taichi"/>
  <id value="37" vendor="heroseh" tool="Hero C Compiler"/>
  <id value="38" vendor="Meta" tool="SparkSL"/>
  <id value="39" vendor="SirLynix" tool="Nazara ShaderLang Compiler"/>
  <id value="40" vendor="Khronos" tool="Slang Compiler"/>
  <id value="41" vendor="Zig Software Foundation" tool="Zig Compiler"/>
  <id value="42" vendor="Rendong Liang" tool="spq"/>
  <id value="43" vendor="LLVM" tool="LLVM SPIR-V Backend"/>
  <id value="44" vendor="Robert Konrad" tool="Kongruent"/>
  <id value="45" vendor="Kitsunebi Games" tool="Nuvk SPIR-V Emitter and DLSL compiler"/>
  <id value="46" vendor="Nintendo"/>
  <id value="47" vendor="ARM"/>
  <id value="48" vendor="Goopax"/>
  <id value="49" vendor="Icyllis Milica" tool="Arc3D Shader Compiler"/>
</ids>
