import { answerBackupOrders } from "../platform/backup/thread.ts";
import { FORMATS } from "./features.ts";

answerBackupOrders(FORMATS);
