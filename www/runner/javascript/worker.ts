import { serve } from "../sandbox/serve.js";
import { javascript } from "./interpreter.js";

serve(javascript);
