export default `
1. Which country is completely surrounded by South Africa?
Lesotho | Botswana | Eswatini | Namibia
A country inside another is an enclave. Eswatini also borders Mozambique.

2. Which strait separates Asia from North America?
Bering | Gibraltar | Hormuz | Malacca
In the last ice age, lower seas left a land bridge there.

3. Why is the land behind a mountain range often dry?
Air drops its rain as it climbs | Mountains block the sunlight | Rivers cannot flow there | The soil there is too salty
Rising air cools and rains on the near side. The dry side is in a rain shadow.

4. The Earth turns through how many degrees of longitude in one hour?
15 | 24 | 30 | 60
It turns 360° in 24 hours, so time zones are about 15° wide.

5. What formed the Himalayas?
Two plates colliding | Two plates pulling apart | A chain of volcanoes | A giant meteorite
India pushed into Asia and crumpled the crust upward. It is still pushing.

6. Counting cold deserts, which is the largest desert on Earth?
Antarctica | The Sahara | The Gobi | The Arabian
A desert is defined by how little rain or snow falls, not by heat.

7. Which current carries warm water from near Florida toward Europe?
The Gulf Stream | The Humboldt Current | The Kuroshio | The Labrador Current
It helps keep winters in western Europe mild for places so far north.

8. Why does Greenland look as big as Africa on a Mercator map?
Polar areas are stretched | The two are the same size | Sea ice is drawn as land | Africa is drawn folded
Every flat map distorts the globe. Africa is really about 14 times as big.

9. Which river flows through Vienna, Budapest and Belgrade?
Danube | Rhine | Volga | Elbe
The Danube runs from Germany’s Black Forest to the Black Sea.

10. What forms when a river’s loop is cut off from the river?
An oxbow lake | A delta | A hanging valley | A spit
The river takes a shortcut across the neck of a meander and leaves the bend behind.

11. Which line of latitude lies about 23.5° south of the equator?
Tropic of Capricorn | Tropic of Cancer | Antarctic Circle | Arctic Circle
The noon Sun is straight overhead there at the December solstice.

12. The Atacama Desert lies mostly in which country?
Chile | Mexico | Namibia | Argentina
The Andes and a cold ocean current keep almost all rain away from it.

13. Which mountains are a traditional boundary between Europe and Asia?
Urals | Alps | Atlas | Apennines
The Urals run north to south through Russia for about 2,500 km.

14. Which is the largest inland body of water by area?
Caspian Sea | Lake Superior | Lake Victoria | Aral Sea
The Caspian is salty and has no natural outlet to the ocean.

15. What is the semi-dry belt along the southern edge of the Sahara called?
The Sahel | The Maghreb | The Outback | The Serengeti
Its name is often traced to the Arabic for “shore”, as if the desert were a sea.

16. Iceland sits on which feature of the Earth’s crust?
The Mid-Atlantic Ridge | The Mariana Trench | The San Andreas Fault | The Ring of Fire
Two plates are moving apart there, by about 2 cm each year.

17. Which city was built to replace Rio de Janeiro as a capital?
Brasília | São Paulo | Salvador | Buenos Aires
It opened in 1960, far inland, to draw people toward the middle of Brazil.

18. What is a ring-shaped coral island around a lagoon?
An atoll | A mesa | An isthmus | A moraine
Tiny coral animals build the reef. Many atolls stand on old, sunken volcanoes.

19. Lake Titicaca is shared by Peru and which other country?
Bolivia | Chile | Ecuador | Colombia
It lies about 3,800 meters up in the Andes.

20. On a map with a scale of 1:50,000, how far is 4 cm on the ground?
2 km | 200 m | 12.5 km | 20 km
Each centimeter stands for 50,000 cm, which is half a kilometer.

21. Which rock dissolves slowly to form most large caves and sinkholes?
Limestone | Granite | Basalt | Quartzite
Rainwater is slightly acidic and eats limestone away. The landscape is called karst.

22. Which river flows through Laos and Cambodia and reaches the sea in Vietnam?
Mekong | Ganges | Yangtze | Irrawaddy
The Mekong starts on the Tibetan Plateau, and its delta is a great rice-growing area.

23. What shape of valley does a glacier usually carve?
A wide U | A narrow V | A zigzag | A staircase
Ice grinds away the sides as well as the floor. Rivers cut a V instead.

24. The Blue Nile flows out of a lake in which country?
Ethiopia | Uganda | Egypt | Tanzania
It leaves Lake Tana and joins the White Nile at Khartoum, in Sudan.

25. What is an underground layer of rock that holds water for wells?
An aquifer | An aqueduct | An estuary | A caldera
Rain soaks down and fills tiny spaces in the rock, as in a sponge.

26. Which island is shared by Indonesia, Malaysia and Brunei?
Borneo | Sumatra | Java | New Guinea
Borneo is the third-largest island, and its forests are home to orangutans.

27. Why do inland places usually have colder winters than coasts at the same latitude?
Land cools faster than water | They are farther from the Sun | They get shorter winter days | Salt makes the sea air warm
The sea stores summer heat and gives it back slowly.

28. What was the supercontinent of about 250 million years ago called?
Pangaea | Atlantis | Eurasia | Oceania
Matching fossils on distant continents show that they were once joined.

29. What happens during El Niño?
The eastern Pacific warms | The North Atlantic freezes | The Sahara turns green | The Indian Ocean gets saltier
The trade winds weaken and warm water spreads east, shifting rainfall around the world.

30. Which two countries share the island of Hispaniola?
Haiti and the Dominican Republic | Cuba and Jamaica | Haiti and Cuba | Cuba and the Dominican Republic
Haiti is in the west and speaks Creole and French. Its neighbor speaks Spanish.
`;
