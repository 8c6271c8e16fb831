import { Page } from "../ui/Page";
import { Facts } from "./Facts";
import { words } from "./words";

export const PrivacyPage = () => (
  <Page title={words().title} class="privacy-page">
    <Facts />
  </Page>
);
