export { default as sheet } from "../styles/extras.css";
