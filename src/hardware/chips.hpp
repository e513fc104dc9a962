#pragma once

// The hardware that targetkit adds to TVM's. docs/hardware.md shows how to add a chip, and names the sources.

#include "hardware/gpu.hpp"
#include "hardware/product.hpp"

namespace targetkit::chips {

using enum Platform;

// clang-format off

// NVIDIA: the most shared memory that a block can opt in to (0: not known), and registers if not 65536.
// AMD's come from LLVM; one that LLVM lacks goes here, as amdArchitecture(name, wavefront, local memory).
inline constexpr GpuArchitecture kGpuArchitectures[] = {
    nvidiaArchitecture("sm_20", 49152, 32768),
    nvidiaArchitecture("sm_21", 49152, 32768),
    nvidiaArchitecture("sm_30", 49152),
    nvidiaArchitecture("sm_35", 49152),
    nvidiaArchitecture("sm_37", 49152),
    nvidiaArchitecture("sm_50", 49152),
    nvidiaArchitecture("sm_52", 49152),
    nvidiaArchitecture("sm_53", 49152, 32768),
    nvidiaArchitecture("sm_60", 49152),
    nvidiaArchitecture("sm_61", 49152),
    nvidiaArchitecture("sm_62", 49152, 32768),
    nvidiaArchitecture("sm_70", 98304),
    nvidiaArchitecture("sm_72", 0),
    nvidiaArchitecture("sm_75", 65536),
    nvidiaArchitecture("sm_80", 166912),
    nvidiaArchitecture("sm_86", 101376),
    nvidiaArchitecture("sm_87", 166912),
    nvidiaArchitecture("sm_88", 101376),
    nvidiaArchitecture("sm_89", 101376),
    nvidiaArchitecture("sm_90", 232448),
    nvidiaArchitecture("sm_100", 232448),
    nvidiaArchitecture("sm_101", 232448),
    nvidiaArchitecture("sm_103", 232448),
    nvidiaArchitecture("sm_110", 232448),
    nvidiaArchitecture("sm_120", 101376),
    nvidiaArchitecture("sm_121", 101376),
};

// What people call an architecture, for searching: the name, then its chips.
inline constexpr std::string_view kGenerations[] = {
    "kepler sm_30 sm_35 sm_37",
    "maxwell sm_50 sm_52 sm_53",
    "pascal sm_60 sm_61 sm_62",
    "volta sm_70 sm_72",
    "turing sm_75",
    "ampere sm_80 sm_86 sm_87",
    "ada sm_89",
    "hopper sm_90 sm_90a",
    "blackwell sm_100 sm_103 sm_110 sm_120 sm_120a sm_121",
};

inline constexpr const char* kCoresVary = "Set num-cores: it depends on the instance size.";

// {tag, platform, chip, more config, other names, note}
inline constexpr Product kProducts[] = {
    // NVIDIA, for data centres
    {"nvidia/nvidia-a800", cuda, "sm_80"},
    {"nvidia/nvidia-l4", cuda, "sm_89"},
    {"nvidia/nvidia-l20", cuda, "sm_89"},
    {"nvidia/nvidia-l40", cuda, "sm_89"},
    {"nvidia/nvidia-l40s", cuda, "sm_89"},
    {"nvidia/nvidia-h20", cuda, "sm_90"},
    {"nvidia/nvidia-h200", cuda, "sm_90"},
    {"nvidia/nvidia-h800", cuda, "sm_90"},
    {"nvidia/nvidia-gh200", cuda, "sm_90"},
    {"nvidia/nvidia-b200", cuda, "sm_100"},
    {"nvidia/nvidia-gb200", cuda, "sm_100"},
    {"nvidia/nvidia-b300", cuda, "sm_103"},
    {"nvidia/nvidia-gb300", cuda, "sm_103"},
    {"nvidia/nvidia-gb10", cuda, "sm_121", "", "DGX Spark"},

    // NVIDIA, for workstations
    {"nvidia/rtx-a4000", cuda, "sm_86"},
    {"nvidia/rtx-a5000", cuda, "sm_86"},
    {"nvidia/rtx-2000-ada", cuda, "sm_89"},
    {"nvidia/rtx-4000-ada", cuda, "sm_89"},
    {"nvidia/rtx-4500-ada", cuda, "sm_89"},
    {"nvidia/rtx-5000-ada", cuda, "sm_89"},
    {"nvidia/rtx-6000-ada", cuda, "sm_89"},
    {"nvidia/rtx-pro-2000-blackwell", cuda, "sm_120", "", "RTX PRO 2000"},
    {"nvidia/rtx-pro-4000-blackwell", cuda, "sm_120", "", "RTX PRO 4000"},
    {"nvidia/rtx-pro-4500-blackwell", cuda, "sm_120", "", "RTX PRO 4500"},
    {"nvidia/rtx-pro-5000-blackwell", cuda, "sm_120", "", "RTX PRO 5000"},
    {"nvidia/rtx-pro-6000-blackwell", cuda, "sm_120", "", "RTX PRO 6000"},

    // NVIDIA GeForce
    {"nvidia/geforce-rtx-2060-super", cuda, "sm_75"},
    {"nvidia/geforce-rtx-2070-super", cuda, "sm_75"},
    {"nvidia/geforce-rtx-2080-super", cuda, "sm_75"},
    {"nvidia/geforce-rtx-3050", cuda, "sm_86"},
    {"nvidia/geforce-rtx-3050-ti", cuda, "sm_86"},
    {"nvidia/geforce-rtx-3060-ti", cuda, "sm_86"},
    {"nvidia/geforce-rtx-4050", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4060", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4060-ti", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4070", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4070-super", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4070-ti", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4070-ti-super", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4080", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4080-super", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4050-laptop", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4060-laptop", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4070-laptop", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4080-laptop", cuda, "sm_89"},
    {"nvidia/geforce-rtx-4090-laptop", cuda, "sm_89"},
    {"nvidia/geforce-rtx-5050", cuda, "sm_120"},
    {"nvidia/geforce-rtx-5060", cuda, "sm_120"},
    {"nvidia/geforce-rtx-5070", cuda, "sm_120"},
    {"nvidia/geforce-rtx-5070-ti", cuda, "sm_120"},
    {"nvidia/geforce-rtx-5080", cuda, "sm_120"},
    {"nvidia/geforce-rtx-5090", cuda, "sm_120"},

    // NVIDIA Jetson
    {"nvidia/jetson-xavier-nx", jetson, "sm_72", R"("mcpu":"carmel")"},
    {"nvidia/jetson-orin-nx", jetson, "sm_87", R"("mcpu":"cortex-a78ae")"},
    {"nvidia/jetson-agx-thor", jetson, "sm_110", R"("mcpu":"neoverse-v3ae","num-cores":14)", "Thor|Jetson T5000", "CUDA 12 calls this architecture sm_101."},

    // AMD Instinct
    {"amd/instinct-mi100", rocm, "gfx908"},
    {"amd/instinct-mi210", rocm, "gfx90a"},
    {"amd/instinct-mi250", rocm, "gfx90a"},
    {"amd/instinct-mi250x", rocm, "gfx90a", "", "MI250X/MI250"},
    {"amd/instinct-mi300a", rocm, "gfx942"},
    {"amd/instinct-mi300x", rocm, "gfx942"},
    {"amd/instinct-mi325x", rocm, "gfx942"},
    {"amd/instinct-mi350x", rocm, "gfx950"},
    {"amd/instinct-mi355x", rocm, "gfx950"},

    // AMD Radeon
    {"amd/radeon-rx-6800", rocm, "gfx1030"},
    {"amd/radeon-rx-6800-xt", rocm, "gfx1030"},
    {"amd/radeon-rx-6900-xt", rocm, "gfx1030"},
    {"amd/radeon-rx-6950-xt", rocm, "gfx1030"},
    {"amd/radeon-rx-6700", rocm, "gfx1031"},
    {"amd/radeon-rx-6700-xt", rocm, "gfx1031"},
    {"amd/radeon-rx-6750-xt", rocm, "gfx1031"},
    {"amd/radeon-rx-6600", rocm, "gfx1032"},
    {"amd/radeon-rx-6600-xt", rocm, "gfx1032"},
    {"amd/radeon-rx-6650-xt", rocm, "gfx1032"},
    {"amd/radeon-rx-7900-gre", rocm, "gfx1100"},
    {"amd/radeon-rx-7900-xt", rocm, "gfx1100"},
    {"amd/radeon-rx-7900-xtx", rocm, "gfx1100"},
    {"amd/radeon-rx-7700-xt", rocm, "gfx1101"},
    {"amd/radeon-rx-7800-xt", rocm, "gfx1101"},
    {"amd/radeon-rx-7600", rocm, "gfx1102"},
    {"amd/radeon-rx-7600-xt", rocm, "gfx1102"},
    {"amd/radeon-rx-9060", rocm, "gfx1200"},
    {"amd/radeon-rx-9060-xt", rocm, "gfx1200"},
    {"amd/radeon-rx-9070", rocm, "gfx1201"},
    {"amd/radeon-rx-9070-gre", rocm, "gfx1201"},
    {"amd/radeon-rx-9070-xt", rocm, "gfx1201"},
    {"amd/radeon-8060s", rocm, "gfx1151", "", "Ryzen AI Max+ 395|Ryzen AI Max+ 395 w/ Radeon 8060S"},

    // Arm servers and boards
    {"aws/cpu/graviton2", aarch64Linux, "neoverse-n1", "", "c6g", kCoresVary},
    {"aws/cpu/graviton3", aarch64Linux, "neoverse-v1", "", "c7g", kCoresVary},
    {"aws/cpu/graviton4", aarch64Linux, "neoverse-v2", "", "c8g", kCoresVary},
    {"aws/cpu/graviton5", aarch64Linux, "neoverse-v3", "", "m9g", kCoresVary},
    {"raspberry-pi/3b-aarch64", aarch64Linux, "cortex-a53", R"("num-cores":4)", "Raspberry Pi 3|Raspberry Pi 3 Model B|RPi 3"},
    {"raspberry-pi/5-aarch64", aarch64Linux, "cortex-a76", R"("num-cores":4)", "Raspberry Pi 5|Raspberry Pi 5 Model B|RPi 5"},

    // Apple
    {"apple/m3-gpu", macGpu, "apple-m3"},
    {"apple/m4-gpu", macGpu, "apple-m4"},
    {"apple/m1-cpu", macCpu, "apple-m1"},
    {"apple/m2-cpu", macCpu, "apple-m2"},
    {"apple/m3-cpu", macCpu, "apple-m3"},
    {"apple/m4-cpu", macCpu, "apple-m4"},
    {"apple/a14-gpu", iosGpu, "apple-a14"},
    {"apple/a15-gpu", iosGpu, "apple-a15"},
    {"apple/a16-gpu", iosGpu, "apple-a16"},
    {"apple/a17-gpu", iosGpu, "apple-a17"},
    {"apple/a18-gpu", iosGpu, "apple-a18"},
    {"apple/a14-cpu", iosCpu, "apple-a14"},
    {"apple/a15-cpu", iosCpu, "apple-a15"},
    {"apple/a16-cpu", iosCpu, "apple-a16"},
    {"apple/a17-cpu", iosCpu, "apple-a17"},
    {"apple/a18-cpu", iosCpu, "apple-a18"},

    // The web
    {"web/webgpu", other, "", R"("kind":"webgpu","max_num_threads":256,"max_shared_memory_per_block":16384,"host":{"kind":"llvm","mtriple":"wasm32-unknown-unknown-wasm"})", "", "The limits that the WebGPU standard guarantees. TVM's web runtime asks for 32768 bytes of workgroup storage."},
    {"web/webgpu-subgroups", other, "", R"("kind":"webgpu","max_num_threads":256,"max_shared_memory_per_block":16384,"supports_subgroups":true,"host":{"kind":"llvm","mtriple":"wasm32-unknown-unknown-wasm"})", "", "Only for GPUs whose subgroups always have 32 lanes."},
    {"web/wasm32", other, "", R"("kind":"llvm","mtriple":"wasm32-unknown-unknown-wasm")", "WebAssembly"},
    {"web/wasm32-simd", other, "", R"("kind":"llvm","mtriple":"wasm32-unknown-unknown-wasm","mattr":["+simd128"])", "WebAssembly SIMD"},
};

// clang-format on

}  // namespace targetkit::chips
