import { asHostError, codeOf, type HostError, messageOf } from "../../runtime/host-error.ts";

const UNKNOWN_ISSUER: unknown[] = [
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
  "UNABLE_TO_GET_ISSUER_CERT",
  "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
  "SELF_SIGNED_CERT_IN_CHAIN",
  "DEPTH_ZERO_SELF_SIGNED_CERT",
];
/** Matches how PostgreSQL, poolers and proxies say that they require TLS. */
const WANTS_TLS = /no encryption|SSL off|(SSL|TLS).* required|connection is insecure/i;

/** The address without its password. */
export function placeOf(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

export function explain(error: unknown, url: string): HostError {
  return asHostError(error, `Cannot use PostgreSQL at ${placeOf(url)}`, remedyFor(error, new URL(url)));
}

function remedyFor(error: unknown, { search, searchParams }: URL): string {
  const add = (setting: string): string => `add ${search ? "&" : "?"}${setting} to the end of DATABASE_URL`;
  if (UNKNOWN_ISSUER.includes(codeOf(error))) {
    return searchParams.has("sslrootcert")
      ? "The file that sslrootcert names is not the CA that signed the server's certificate. Download your provider's CA certificate in PEM form, and give its path there."
      : `The server's certificate is signed by a CA that this machine does not know. Download your provider's CA certificate, and ${add("sslrootcert=/path/to/ca.pem")}.`;
  }
  if (codeOf(error) === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return "The server's certificate is for another name. Put a name that it lists in DATABASE_URL, as the host.";
  }
  if (isUnreadableFile(error)) {
    return "A file that DATABASE_URL names in sslrootcert, sslcert or sslkey cannot be read. Give its full path, and let the user that runs Pips read it. A server with a publicly trusted certificate needs no sslrootcert.";
  }
  if (WANTS_TLS.test(messageOf(error))) {
    const change = searchParams.has("sslmode") ? "set sslmode=verify-full in DATABASE_URL" : add("sslmode=verify-full");
    return `The server refuses this connection without TLS, so ${change}.`;
  }
  if (/does not support SSL/.test(messageOf(error))) {
    return "The server has TLS turned off. Turn it on, or on a network that you trust, set sslmode=disable in DATABASE_URL.";
  }
  return "Check DATABASE_URL, that the server is running and is version 14 or later, and that the database exists.";
}

/** A socket's errors can also come from `read`, so that system call does not show that a file is at fault. */
function isUnreadableFile(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.syscall === "open" || codeOf(error) === "EISDIR";
}
