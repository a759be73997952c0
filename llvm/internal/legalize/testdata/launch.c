// Runs k(out, in) once. in is standard input; out, of the size that the first argument gives, goes to standard output.
// With -DHOST, k is linked in. Otherwise it is in the SPIR-V module that the second argument names.
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 1 << 24 };
static _Alignas(128) char in[MOST], out[MOST];
static size_t inSize, outSize;

#ifdef HOST
void k(void *out, void *in);

static void run(const char *module) { k(out, in); }
#else
#define CL_TARGET_OPENCL_VERSION 210
#include <CL/cl.h>

static cl_int status;
#define CHECKED(call) if ((call), status != CL_SUCCESS) fprintf(stderr, "error %d from %s\n", status, #call), exit(1)

static void run(const char *module) {
  static char words[MOST];
  size_t length = fread(words, 1, MOST, fopen(module, "rb")), items = 1;
  cl_platform_id platform;
  cl_device_id device;
  cl_context context;
  cl_command_queue queue;
  cl_program program;
  cl_kernel kernel;
  cl_mem outBuffer, inBuffer;
  CHECKED(status = clGetPlatformIDs(1, &platform, NULL));
  CHECKED(status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  CHECKED(context = clCreateContext(NULL, 1, &device, NULL, NULL, &status));
  CHECKED(queue = clCreateCommandQueueWithProperties(context, device, NULL, &status));
  CHECKED(program = clCreateProgramWithIL(context, words, length, &status));
  static char log[1 << 16];
  status = clBuildProgram(program, 1, &device, "", NULL, NULL);
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
  CHECKED(fputs(log, stderr));
  CHECKED(kernel = clCreateKernel(program, "k", &status));
  CHECKED(outBuffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, outSize, out, &status));
  CHECKED(inBuffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, inSize, in, &status));
  CHECKED(status = clSetKernelArg(kernel, 0, sizeof outBuffer, &outBuffer));
  CHECKED(status = clSetKernelArg(kernel, 1, sizeof inBuffer, &inBuffer));
  CHECKED(status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL));
  CHECKED(status = clEnqueueReadBuffer(queue, outBuffer, CL_TRUE, 0, outSize, out, 0, NULL, NULL));
}
#endif

int main(int argc, char **argv) {
  inSize = fread(in, 1, MOST, stdin);
  outSize = strtoul(argv[1], NULL, 10);
  for (size_t i = 0; i < outSize; i++) out[i] = 0x5A;
  run(argv[argc - 1]);
  return fwrite(out, 1, outSize, stdout) != outSize;
}
