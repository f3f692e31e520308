export { guidedDeal } from "./guided-deal";
