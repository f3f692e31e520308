export { guidedDeal } from "./guided-deal";
export { lessons } from "./lessons";
