import "./signs.css";

/** Fills the first square of a column that its colour may not enter yet. */
export function Gate({ open = false }: { open?: boolean }) {
  return (
    <g class={open ? "ludo-gate open" : "ludo-gate"}>
      <g class="ludo-gate-bars">
        <path class="ludo-gate-arch" d="M-.52.5V-.2Q-.52-.62 0-.62T.52-.2V.5z" />
        <path d="M-.31.46V-.5M-.1.46V-.58M.1.46V-.58M.31.46V-.5M-.5-.24H.5M-.5.3H.5" />
      </g>
      <path
        class="ludo-gate-shackle"
        d={open ? "M.13 0V-.16a.13.13 0 0 1 .26 0v.05" : "M-.13 0V-.1a.13.13 0 0 1 .26 0V0"}
      />
      <rect class="ludo-gate-lock" x="-0.23" y="-0.04" width="0.46" height="0.37" rx="0.07" />
      <path class="ludo-gate-keyhole" d="M0 .09V.2" />
    </g>
  );
}
