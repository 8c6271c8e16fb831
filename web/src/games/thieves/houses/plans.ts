// Which picture stands where. The build reads this too, so it imports nothing.

/**
 * A house's four rooms, and each room's nine pictures, both from the top left as text is read. A
 * picture's id is that of one of the home's objects, or else its name in Fluent Emoji.
 */
const ROOMS = {
  home: [
    "doll mirror shirt teddy glasses socks book train backpack",
    "ball kite sunflower ladder bicycle bucket carrot boot skateboard",
    "salt teapot spoon sponge bread pan apple cheese milk",
    "candle clock painting television radio guitar plant telephone key",
  ],
  farm: [
    "owl cat mouse horse cow donkey pig ewe goat",
    "butterfly honeybee bird rooster dog tractor rabbit duck frog",
    "monkey parrot koala giraffe elephant zebra lion snake crocodile",
    "penguin seal dolphin tropical-fish octopus jellyfish crab turtle spiral-shell",
  ],
  market: [
    "birthday-cake cupcake doughnut croissant bread pretzel cookie chocolate-bar lollipop",
    "banana grapes pineapple pear green-apple lemon strawberry cherries watermelon",
    "onion bell-pepper ear-of-corn tomato broccoli eggplant potato carrot brown-mushroom",
    "honey-pot canned-food beverage-box cheese egg milk fish poultry-leg soft-ice-cream",
  ],
  school: [
    "alarm-clock globe-showing-europe-africa abacus pencil straight-ruler scissors backpack book chair",
    "balloon kite sun playground-slide goal-net kick-scooter ball roller-skate ping-pong",
    "trumpet violin bell artist-palette paintbrush headphone drum musical-keyboard maracas",
    "ringed-planet light-bulb rocket microscope laptop magnet telescope robot magnifying-glass-tilted-left",
  ],
  clothes: [
    "shirt dress coat jeans kimono necktie socks briefs shorts",
    "one-piece-swimsuit running-shirt billed-cap womans-hat sunglasses ring-buoy thong-sandal diving-mask luggage",
    "scarf safety-vest umbrella handbag rescue-workers-helmet gloves running-shoe womans-boot ice-skate",
    "crown top-hat ribbon ring watch lipstick high-heeled-shoe magic-wand yarn",
  ],
  town: [
    "hammer carpentry-saw fire-extinguisher fire-engine ambulance police-car fuel-pump motorcycle wheel",
    "airplane helicopter rainbow ferris-wheel circus-tent deciduous-tree fountain tulip bicycle",
    "house school hospital vertical-traffic-light postbox convenience-store automobile bus delivery-truck",
    "castle factory building-construction ship sailboat canoe anchor train package",
  ],
};

export type HouseId = keyof typeof ROOMS;

export const HOUSE_IDS = Object.keys(ROOMS) as HouseId[];

export const picturesOf = (house: HouseId): string[] => ROOMS[house].join(" ").split(" ");

/** A house that a newer page chose is shown as the home. */
export const knownHouse = (id?: string): HouseId =>
  HOUSE_IDS.find((house) => house === id) ?? "home";

export const ALL_PICTURES = [...new Set(HOUSE_IDS.flatMap(picturesOf))];

/** The picture by which each house is chosen. */
export const SIGNS: Record<HouseId, string> = {
  home: "teddy",
  farm: "cow",
  market: "watermelon",
  school: "abacus",
  clothes: "dress",
  town: "bus",
};
