import "./app/style/tokens.css";
import "./app/style/base.css";
import "./app/ui/controls.css";
import { startApp } from "./app/app";

startApp(document.getElementById("app") ?? document.body);
