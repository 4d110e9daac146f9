export interface Person {
  id: string;
  /** As last seen in that server. */
  name: string;
}
