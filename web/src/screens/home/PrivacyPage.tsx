import { words } from "../../platform/language/words";
import { Page } from "../page/Page";
import { Facts } from "../privacy/Facts";

export const PrivacyPage = () => (
  <Page title={words().privacy.title} class="privacy-page">
    <Facts />
  </Page>
);
