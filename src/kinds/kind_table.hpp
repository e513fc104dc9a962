#pragma once

// Every kind of Apache TVM, current and retired. After a change, `npm run generate` updates the typings.

#include "kinds/canonicalizers.hpp"
#include "kinds/kind_row.hpp"

namespace targetkit::kind_table {

using enum OptionType;
using enum Bounds;

// clang-format off

inline constexpr Meaning kMcpu{"mcpu", string, "The processor to generate code for."};
inline constexpr Meaning kLinkParams{"link-params", boolean, "Linked the model's weights into the compiled module."};
inline constexpr Meaning kRuntime{"runtime", string, "Chose the C or the C++ runtime."};
inline constexpr Meaning kUnpackedApi{"unpacked-api", boolean, "Called operators without packing their arguments."};
inline constexpr Meaning kInterfaceApi{"interface-api", string, "Chose the C or the packed entry point of a model."};
inline constexpr Meaning kMaxSharedMemoryPerBlock{"max_shared_memory_per_block", integer, "The shared memory that one block may use, in bytes.", positive};
inline constexpr Meaning kMaxThreadsPerBlock{"max_threads_per_block", integer, "The most threads that the device runs in one block.", positive};
inline constexpr Meaning kThreadWarpSize{"thread_warp_size", integer, "How many threads run in lockstep.", positive};
inline constexpr Meaning kMaxNumThreads{"max_num_threads", integer, "The most threads that a schedule puts in one block.", positive};
inline constexpr Meaning kMattr{"mattr", stringList, "Features to turn on (`+name`) or off (`-name`), in order."};
inline constexpr Meaning kMtriple{"mtriple", string, "The LLVM triple: architecture, vendor, system and ABI."};
inline constexpr Meaning kNumCores{"num-cores", integer, "How many cores schedules may spread work over.", positive};
inline constexpr Meaning kMaxFunctionArgs{"max_function_args", integer, "The most arguments that a kernel may take.", positive};

inline constexpr OptionRow kSystemLib{{"system-lib", boolean, "Registered the compiled functions in the system library."}, 7, nullptr, 9};
inline constexpr OptionRow kOnlySystemLib[] = {kSystemLib};

// {meaning, since, default, until, successor, read as the successor}

inline constexpr OptionRow kCommonOptions[] = {
    {{"keys", stringList, "Names that select schedules and strategies, most specific first.", any, Role::keys}, 7},
    {{"tag", string, "With `kind`, a label. Without it, the tag whose config the other fields override.", any, Role::tag}, 7},
    {{"device", string, "A device family, such as `arm_cpu` or `mali`. It is added to the keys."}, 7},
    {{"model", string, "The board or chip, as tuning logs name it."}, 7},
    {{"libs", stringList, "External libraries that operators may call, such as `cudnn`."}, 7},
    {{"host", target, "The target for the CPU code that launches this target's kernels.", any, Role::host}, 8},
    {{"from_device", integer, "The index of a device on the build machine to read unset options from.", any, Role::dropped}, 8},
    {{"target_device_type", integer, "DLPack's device type, in place of the kind's.", positive}, 11},
};

inline constexpr OptionRow kCOptions[] = {
    {kMcpu, 7},
    {{"march", string, "The instruction set, for the C compiler."}, 8},
    {{"workspace-byte-alignment", integer, "The alignment of scratch buffers, in bytes.", positive}, 8},
    {{"constants-byte-alignment", integer, "The alignment of constant data, in bytes.", positive}, 9},
    kSystemLib,
    {kLinkParams, 8, nullptr, 9},
    {kRuntime, 7, nullptr, 9},
    {{"executor", string, "Chose the graph or the ahead-of-time executor."}, 8, nullptr, 9},
    {kUnpackedApi, 8, nullptr, 9},
    {kInterfaceApi, 8, nullptr, 9},
};

inline constexpr OptionRow kCompositeOptions[] = {
    {{"devices", targetList, "The targets that this one stands for."}, 7},
    {{"target_host", target, "The host, before every kind had `host`."}, 7, nullptr, 7, "host"},
};

inline constexpr OptionRow kCudaOptions[] = {
    {{"mcpu", string, "Accepted but not used: the CUDA architecture is `arch`."}, 7},
    {{"arch", string, "The NVIDIA architecture, such as `sm_80`."}, 7},
    {kMaxSharedMemoryPerBlock, 9},
    {kMaxThreadsPerBlock, 8},
    {kThreadWarpSize, 7, "32"},
    {{"registers_per_block", integer, "The 32-bit registers that one block may use.", positive}, 8},
    {{"l2_cache_size_bytes", integer, "The size of the L2 cache, in bytes.", notNegative}, 15},
    {kMaxNumThreads, 7, "1024"},
    kSystemLib,
    {{"shared_memory_per_block", integer, "The earlier name of `max_shared_memory_per_block`.", positive}, 8, nullptr, 8, "max_shared_memory_per_block", true},
};

inline constexpr OptionRow kHexagonOptions[] = {
    {kMattr, 7},
    {kMcpu, 7},
    {kMtriple, 7},
    {{"llvm-options", stringList, "Command-line options for LLVM's Hexagon back end."}, 7},
    {kNumCores, 10},
    {{"vtcm-capacity", integer, "The tightly coupled vector memory, in bytes.", notNegative}, 11},
    kSystemLib,
    {kLinkParams, 8, nullptr, 9},
};

inline constexpr OptionRow kLlvmOptions[] = {
    {kMattr, 7},
    {kMcpu, 7},
    {kMtriple, 7},
    {{"mfloat-abi", string, "Whether floats are passed in FPU registers (`hard`) or not (`soft`)."}, 7},
    {{"mabi", string, "The calling convention, such as `lp64d` on RISC-V."}, 8},
    {kNumCores, 9},
    {{"fast-math", boolean, "Turns on all of LLVM's fast-math flags."}, 8},
    {{"fast-math-nnan", boolean, "Assumes that no value is NaN."}, 8},
    {{"fast-math-ninf", boolean, "Assumes that no value is infinite."}, 8},
    {{"fast-math-nsz", boolean, "Ignores the sign of zero."}, 8},
    {{"fast-math-arcp", boolean, "Lets a division become a multiplication by the reciprocal."}, 8},
    {{"fast-math-contract", boolean, "Lets a multiplication and an addition fuse."}, 8},
    {{"fast-math-reassoc", boolean, "Lets floating-point operations be regrouped."}, 8},
    {{"opt-level", integer, "LLVM's optimisation level, from 0 to 3.", optimizationLevel}, 8},
    {{"cl-opt", stringList, "Command-line options for LLVM, each as `-name:type=value`."}, 10},
    {{"jit", string, "The engine that runs code in-process: `orcjit` or `mcjit`."}, 16},
    {{"vector-width", integer, "The vector width in bits, in place of the CPU's."}, 20},
    kSystemLib,
    {kRuntime, 7, nullptr, 9},
    {kLinkParams, 8, nullptr, 9},
    {kUnpackedApi, 8, nullptr, 9},
    {kInterfaceApi, 8, nullptr, 9},
    {{"target", string, "The name of `mtriple` before 0.7."}, 6, nullptr, 6, "mtriple", true},
};

inline constexpr OptionRow kMetalOptions[] = {
    {kMaxNumThreads, 7, "256"},
    {kMaxThreadsPerBlock, 11, "256"},
    {kMaxSharedMemoryPerBlock, 11, "32768"},
    {kThreadWarpSize, 8, "16"},
    {kMaxFunctionArgs, 8, "31"},
    kSystemLib,
};

inline constexpr OptionRow kNvptxOptions[] = {
    {{"mcpu", string, "The NVIDIA architecture, such as `sm_80`."}, 7},
    {kMtriple, 7},
    {kMaxNumThreads, 7, "1024"},
    {kThreadWarpSize, 7, "32"},
    kSystemLib,
};

inline constexpr OptionRow kOpenclOptions[] = {
    {kMaxThreadsPerBlock, 13, "256"},
    {kMaxSharedMemoryPerBlock, 13, "16384"},
    {kMaxNumThreads, 7, "256"},
    {kThreadWarpSize, 7, "1"},
    {{"texture_spatial_limit", integer, "The greatest width or height of a texture.", positive}, 9, "16384"},
    {{"texture_depth_limit", integer, "The greatest depth of a texture.", positive}, 23, "2048"},
    {kMaxFunctionArgs, 14, "128"},
    {{"image_base_address_alignment", integer, "The alignment of an image's base address.", notNegative}, 20, "64"},
    kSystemLib,
};

inline constexpr OptionRow kRocmOptions[] = {
    {{"mcpu", string, "The AMD architecture, such as `gfx942`."}, 7},
    {kMtriple, 7},
    {kMattr, 9},
    {kMaxNumThreads, 7, "256"},
    {kMaxThreadsPerBlock, 9, "256"},
    {kMaxSharedMemoryPerBlock, 9, "65536"},
    {kThreadWarpSize, 7, "64"},
    kSystemLib,
};

inline constexpr OptionRow kTrnOptions[] = {
    {{"partition_size", integer, "How many partitions the on-chip memory has.", positive}, 25},
    {{"max_sbuf_size_per_partition", integer, "The state buffer of one partition, in bytes.", positive}, 25},
    {{"max_psum_size_per_partition", integer, "The partial-sum buffer of one partition, in bytes.", positive}, 25},
    {kNumCores, 25},
};

inline constexpr OptionRow kVulkanOptions[] = {
    {kMattr, 9},
    {{"supports_float16", boolean, "Whether shaders may use 16-bit floats."}, 8},
    {{"supports_float32", boolean, "Whether shaders may use 32-bit floats."}, 8, "1"},
    {{"supports_float64", boolean, "Whether shaders may use 64-bit floats."}, 8},
    {{"supports_int8", boolean, "Whether shaders may use 8-bit integers."}, 8},
    {{"supports_int16", boolean, "Whether shaders may use 16-bit integers."}, 8},
    {{"supports_int32", boolean, "Whether shaders may use 32-bit integers."}, 8, "1"},
    {{"supports_int64", boolean, "Whether shaders may use 64-bit integers."}, 8},
    {{"supports_8bit_buffer", boolean, "Whether storage buffers may hold 8-bit values."}, 8},
    {{"supports_16bit_buffer", boolean, "Whether storage buffers may hold 16-bit values."}, 8},
    {{"supports_storage_buffer_storage_class", boolean, "Whether shaders may use the StorageBuffer storage class."}, 8},
    {{"supports_push_descriptor", boolean, "Whether the driver has push descriptors."}, 8},
    {{"supports_dedicated_allocation", boolean, "Whether the driver has dedicated allocations."}, 8},
    {{"supports_integer_dot_product", boolean, "Whether shaders may use integer dot products."}, 9},
    {{"supports_cooperative_matrix", boolean, "Whether shaders may use cooperative matrices."}, 13},
    {{"supported_subgroup_operations", integer, "The subgroup operations, as VkSubgroupFeatureFlags.", notNegative}, 8},
    {kMaxNumThreads, 7, "256"},
    {kMaxThreadsPerBlock, 9, "256"},
    {kThreadWarpSize, 8, "1"},
    {{"max_block_size_x", integer, "The greatest size of a block along x.", positive}, 8},
    {{"max_block_size_y", integer, "The greatest size of a block along y.", positive}, 8},
    {{"max_block_size_z", integer, "The greatest size of a block along z.", positive}, 8},
    {{"max_push_constants_size", integer, "The room for push constants, in bytes.", notNegative}, 8},
    {{"max_uniform_buffer_range", integer, "The largest uniform buffer, in bytes.", positive}, 8},
    {{"max_storage_buffer_range", integer, "The largest storage buffer, in bytes.", positive}, 8},
    {{"max_per_stage_descriptor_storage_buffer", integer, "The most storage buffers that a shader may bind.", positive}, 8},
    {kMaxSharedMemoryPerBlock, 8},
    {{"device_type", string, "The class of device, such as `discrete` or `integrated`."}, 8},
    {{"device_name", string, "The device's name, as the driver gives it."}, 8},
    {{"driver_name", string, "The driver's name."}, 8},
    {{"driver_version", integer, "The driver's version, as Vulkan encodes it."}, 8},
    {{"vulkan_api_version", integer, "The Vulkan version, as Vulkan encodes it.", notNegative}, 8},
    {{"max_spirv_version", integer, "The newest SPIR-V version, as SPIR-V encodes it.", notNegative}, 8},
    kSystemLib,
};

inline constexpr OptionRow kWebgpuOptions[] = {
    {kMaxNumThreads, 7, "256"},
    {{"supports_subgroups", boolean, "Whether shaders may use subgroups, which must have 32 lanes."}, 24, "0"},
    {kThreadWarpSize, 24, "1"},
    {kMaxSharedMemoryPerBlock, kMain.minor, "32768"},
    kSystemLib,
};

inline constexpr OptionRow kCcompilerOptions[] = {
    {{"header", string, "Text to put at the top of the generated C."}, 9, ""},
};

inline constexpr OptionRow kCmsisNnOptions[] = {
    {kMattr, 10},
    {kMcpu, 10},
    {{"debug_last_error", boolean, "Kept the message of the last error."}, 12},
};

inline constexpr OptionRow kCutlassOptions[] = {
    {{"sm", integer, "The NVIDIA architecture, as a number such as 80.", positive}, 9, "80"},
    {{"use_3xtf32", boolean, "Used three TF32 operations for one of FP32."}, 9, "1"},
    {{"split_k_slices", integerList, "The ways to split the reduction axis that profiling tried."}, 9, "1"},
    {{"profile_all_alignments", boolean, "Profiled kernels of every alignment."}, 9, "0"},
    {{"find_first_valid", boolean, "Stopped profiling at the first kernel that worked."}, 9, "0"},
    {{"use_multiprocessing", boolean, "Compiled the profilers in parallel."}, 9, "0"},
    {{"threads", integer, "How many threads compiled kernels; -1 for all."}, 9, "-1"},
    {{"use_fast_math", boolean, "Used faster, less exact activations."}, 9, "0"},
    {{"tmp_dir", string, "The folder for intermediate files."}, 9, "./tmp"},
};

inline constexpr OptionRow kTensorrtOptions[] = {
    {{"tensorrt_version", integerList, "TensorRT's major, minor and patch version."}, 10, ""},
    {{"use_implicit_batch", boolean, "Treated the first axis as the batch."}, 10, "1"},
    {{"remove_no_mac_subgraphs", boolean, "Left subgraphs without multiply-adds to TVM."}, 10, "0"},
    {{"max_workspace_size", integer, "The scratch memory for TensorRT, in bytes.", notNegative}, 10, "1073741824"},
    {{"use_fp16", boolean, "Let TensorRT compute in 16-bit floats."}, 10, "0"},
    {{"use_uint8", boolean, "Let TensorRT compute in 8-bit integers."}, 10, "0"},
};

// The commonest come first: a look-up goes through them in order.
inline constexpr KindRow kKinds[] = {
    {.name = "cuda", .deviceType = 2, .defaultKeys = "cuda,gpu", .options = kCudaOptions, .canonicalize = canonicalizeCuda},
    {.name = "llvm", .deviceType = 1, .defaultKeys = "cpu", .options = kLlvmOptions, .hasCpu = true, .canonicalize = canonicalizeLlvm},
    {.name = "c", .deviceType = 1, .defaultKeys = "cpu", .options = kCOptions, .hasCpu = true, .canonicalize = canonicalizeC},
    {.name = "composite", .deviceType = 1, .defaultKeys = "", .options = kCompositeOptions},
    {.name = "ext_dev", .deviceType = 12, .defaultKeys = "", .options = kOnlySystemLib},
    {.name = "hexagon", .deviceType = 16, .defaultKeys = "hexagon,cpu", .options = kHexagonOptions, .hasCpu = true},
    {.name = "metal", .deviceType = 8, .defaultKeys = "metal,gpu", .options = kMetalOptions},
    {.name = "nvptx", .deviceType = 2, .defaultKeys = "cuda,gpu", .options = kNvptxOptions, .canonicalize = canonicalizeNvptx},
    {.name = "opencl", .deviceType = 4, .defaultKeys = "opencl,gpu", .options = kOpenclOptions},
    {.name = "rocm", .deviceType = 10, .defaultKeys = "rocm,gpu", .options = kRocmOptions, .canonicalize = canonicalizeRocm},
    {.name = "test", .deviceType = 1, .defaultKeys = "", .options = {}, .since = 10, .canonicalize = canonicalizeTest},
    {.name = "trn", .deviceType = 18, .defaultKeys = "", .options = kTrnOptions, .since = 25},
    {.name = "vulkan", .deviceType = 7, .defaultKeys = "vulkan,gpu", .options = kVulkanOptions},
    {.name = "webgpu", .deviceType = 15, .defaultKeys = "webgpu,gpu", .options = kWebgpuOptions, .canonicalize = canonicalizeWebGpu},
    {.name = "aocl", .deviceType = 32, .defaultKeys = "aocl,hls", .options = kOnlySystemLib, .until = 19},
    {.name = "aocl_sw_emu", .deviceType = 32, .defaultKeys = "aocl,hls", .options = kOnlySystemLib, .until = 19},
    {.name = "ccompiler", .deviceType = 1, .defaultKeys = "", .options = kCcompilerOptions, .since = 9, .until = 19, .externalCodegen = true},
    {.name = "clml", .deviceType = 4, .defaultKeys = "", .options = {}, .since = 11, .until = 19, .externalCodegen = true},
    {.name = "cmsis-nn", .deviceType = 1, .defaultKeys = "", .options = kCmsisNnOptions, .since = 8, .until = 18, .externalCodegen = true, .hasCpu = true},
    {.name = "cublas", .deviceType = 2, .defaultKeys = "", .options = {}, .since = 9, .until = 19, .externalCodegen = true},
    {.name = "cudnn", .deviceType = 2, .defaultKeys = "", .options = {}, .since = 9, .until = 19, .externalCodegen = true},
    {.name = "cutlass", .deviceType = 2, .defaultKeys = "", .options = kCutlassOptions, .since = 9, .until = 19, .externalCodegen = true},
    {.name = "ethos-u", .deviceType = 1, .defaultKeys = "", .options = {}, .since = 9, .until = 18, .externalCodegen = true},
    {.name = "hybrid", .deviceType = 1, .defaultKeys = "", .options = kOnlySystemLib, .until = 21},
    {.name = "mrvl", .deviceType = 1, .defaultKeys = "", .options = {}, .since = 16, .until = 19},
    {.name = "sdaccel", .deviceType = 4, .defaultKeys = "sdaccel,hls", .options = kOnlySystemLib, .until = 19},
    {.name = "stackvm", .deviceType = 1, .defaultKeys = "cpu", .options = kOnlySystemLib, .until = 19},
    {.name = "tensorrt", .deviceType = 2, .defaultKeys = "", .options = kTensorrtOptions, .since = 9, .until = 19, .externalCodegen = true},
};

// clang-format on

}  // namespace targetkit::kind_table
