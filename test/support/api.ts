/** Enough of a `DiscordApi` for a router, with its answers going to `post`. */
export const apiThat = (post) => ({ post, clock: { ageOf: () => 0 }, outage: {} });
