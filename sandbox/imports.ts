// The functions that a compiled program calls and WASI lacks.

/** Each of these ends the program, with this `Crash`. */
export const CRASHES: Record<string, string> = {
  __ubsan_handle_out_of_bounds_minimal_abort: "OutOfBounds",
  __ubsan_handle_missing_return_minimal: "NoReturn",
  __ubsan_handle_type_mismatch_minimal_abort: "NullPointer",
  __ubsan_handle_divrem_overflow_minimal_abort: "DivisionByZero",
  __cxa_allocate_exception: "Thrown",
  __cxa_throw: "Thrown",
  __cxa_rethrow: "Thrown",
};

/** What `malloc` calls for more memory, in place of `sbrk`. A null pointer would not trap, so running out must. */
export const GROW = "__wrap_sbrk";

/** These do nothing, and return 0. */
export const IGNORED = ["system"];
