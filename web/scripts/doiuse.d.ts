declare module "doiuse" {
  interface Usage {
    feature: string;
    featureData: { missing?: string };
  }

  export default function doiuse(options: {
    ignore: string[];
    onFeatureUsage: (usage: Usage) => void;
  }): import("postcss").Plugin;
}
