export default `
1. What is the capital of Japan?
Tokyo | Beijing | Seoul | Osaka
Tokyo means “eastern capital”. It is on Honshu, Japan’s biggest island.

2. Which imaginary line circles the Earth halfway between the poles?
The equator | The prime meridian | The Arctic Circle | The axis
The equator splits the Earth into northern and southern halves.

3. On which continent is the Amazon rain forest?
South America | North America | Africa | Asia
It spreads over several countries, and the biggest part is in Brazil.

4. Which is the largest hot desert?
Sahara | Gobi | Kalahari | Mojave
The Sahara stretches right across northern Africa.

5. Which country covers the most land?
Russia | Canada | China | Brazil
Russia reaches from eastern Europe all the way across northern Asia.

6. Which ocean lies between Africa and South America?
Atlantic | Pacific | Indian | Arctic
The two coasts fit like puzzle pieces because they were once joined.

7. In which country is the Taj Mahal?
India | Iran | Egypt | Thailand
This white marble tomb stands in the city of Agra.

8. What is land with water on three sides called?
A peninsula | An island | A plateau | An archipelago
The word comes from Latin for “almost an island”.

9. Mount Everest is in which mountain range?
The Himalayas | The Andes | The Alps | The Rockies
Everest stands on the border between Nepal and China.

10. Which direction is halfway between south and west?
Southwest | Southeast | Northwest | Northeast
The in-between directions join two names, with north or south first.

11. What is a huge, slow-moving river of ice called?
A glacier | A geyser | An iceberg | An avalanche
Glaciers form from packed snow. Pieces that break off into the sea are icebergs.

12. What season is it in New Zealand in January?
Summer | Winter | Spring | Fall
South of the equator, the seasons are the opposite of those in the north.

13. What is the place where a river meets the sea called?
Its mouth | Its source | Its bank | Its bed
A river starts at its source and ends at its mouth.

14. Which language do most people in Brazil speak?
Portuguese | Spanish | French | Italian
Brazil was ruled by Portugal for about 300 years.

15. The Great Barrier Reef lies off which country?
Australia | Mexico | South Africa | India
The reef was built by tiny animals called coral polyps.

16. What is a spot in a desert with water and plants called?
An oasis | A dune | A mirage | A canyon
The water in an oasis usually comes up from under the ground.

17. Which country lies along the southern border of the United States?
Mexico | Canada | Brazil | Colombia
A river, the Rio Grande, marks much of that border.

18. What does a map’s scale help you work out?
Real distances | Which way is north | The weather | The map’s age
A scale might show that 1 centimeter on the map is 1 kilometer on the ground.

19. Which river flows through London?
Thames | Seine | Danube | Rhine
The Thames flows east through London and out to the North Sea.

20. Wild lemurs come from which large island?
Madagascar | Greenland | Sri Lanka | Newfoundland
Madagascar has been cut off for so long that many of its animals live nowhere else.

21. What is the capital of Kenya?
Nairobi | Cairo | Lagos | Cape Town
Nairobi has a national park with lions and giraffes right beside the city.

22. Which of these countries is made up of islands?
Indonesia | Mongolia | Switzerland | Bolivia
Indonesia has thousands of islands. The other three have no sea coast at all.

23. Which sea lies between Europe and Africa?
Mediterranean | Caribbean | Baltic | Arabian
Its name means “in the middle of the land”.

24. Which Italian city is famous for having canals as streets?
Venice | Rome | Milan | Florence
Venice is built on more than 100 small islands joined by bridges.

25. What is a warm grassland with scattered trees called?
Savanna | Tundra | Rain forest | Marsh
Savannas have a wet season and a dry one. Zebras graze on those in Africa.

26. Which is the highest mountain in Africa?
Kilimanjaro | Mount Fuji | Mont Blanc | Mount Kenya
Kilimanjaro is a volcano in Tanzania. It rises almost 5,900 meters.

27. Which word means a place’s usual weather over many years?
Climate | Forecast | Season | Temperature
Weather changes from day to day. Climate is the long-term pattern.

28. Which long, thin country runs down the west coast of South America?
Chile | Brazil | Uruguay | Venezuela
Chile is squeezed between the Andes and the Pacific Ocean.

29. Which crop is often grown in flooded fields called paddies?
Rice | Wheat | Corn | Cotton
Rice grows well in standing water, which keeps many weeds away.

30. On which continent is the South Pole?
Antarctica | Australia | Europe | Africa
The South Pole is on ice-covered land. The North Pole is in an ocean.
`;
