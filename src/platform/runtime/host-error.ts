/** A failure that whoever runs Pips can put right. It is printed as it is, with no stack trace. */
export class HostError extends Error {
  constructor(cause: string, remedy: string) {
    super(`${cause}\n${remedy}`);
  }
}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | number | undefined {
  return (error as { code?: string | number } | undefined)?.code;
}

/** `error` itself if it is already meant for the host; otherwise its message, between what failed and the remedy. */
export function asHostError(error: unknown, failed: string, remedy: string): HostError {
  return error instanceof HostError ? error : new HostError(`${failed} (${messageOf(error)}).`, remedy);
}
