export default `
1. Which is the biggest ocean?
Pacific | Atlantic | Indian | Arctic
The Pacific is bigger than all the land on Earth put together.

2. What is land with water all around it?
An island | A valley | A hill | A desert
To reach an island, you need a boat, a plane or a bridge.

3. Where do wild kangaroos live?
Australia | Africa | Europe | South America
Kangaroos hop across Australia. Their babies ride in a pouch.

4. What color is water on most maps?
Blue | Green | Brown | Yellow
Maps use blue for seas, lakes and rivers.

5. Which is the coldest continent?
Antarctica | Europe | Asia | North America
Thick ice covers almost all of Antarctica, even in summer.

6. Where does the Sun rise?
In the east | In the west | In the north | In the south
The Sun comes up in the east and goes down in the west.

7. What do we call a place that gets almost no rain?
A desert | A jungle | A swamp | A meadow
Deserts are very dry. Some are hot, and some are cold.

8. Which city has the Eiffel Tower?
Paris | London | Rome | Tokyo
The tower is made of iron. It stands in Paris, the capital of France.

9. What is a round model of the Earth called?
A globe | An atlas | A compass | A chart
A globe is shaped like a ball, just as the Earth is.

10. Which country is home to wild giant pandas?
China | Brazil | Kenya | Canada
Pandas live in China’s mountain forests, where they eat bamboo.

11. Which tool has a needle that points north?
A compass | A ruler | A telescope | A clock
The needle is a tiny magnet. It helps you find your way.

12. What covers most of the Earth?
Water | Sand | Forest | Grass
Oceans cover much more of the Earth than land does.

13. Which of these is a continent?
Africa | Egypt | Mexico | India
A continent is a huge piece of land. Africa has more than 50 countries.

14. What kind of mountain can pour out hot lava?
A volcano | An iceberg | A sand dune | A glacier
Lava is melted rock from deep under the ground.

15. What is the low land between two hills called?
A valley | A peak | A cliff | An island
Water runs downhill, so many valleys have a river.

16. Which water is salty?
Ocean water | Rainwater | Melted snow | Tap water
Rivers wash tiny bits of salt from rocks into the ocean.

17. Which country’s flag has a red maple leaf?
Canada | Japan | Italy | Mexico
Many maple trees grow in Canada. Their sap makes maple syrup.

18. What is the Nile?
A river | A mountain | A desert | An ocean
The Nile flows through Africa. It brings water to farms in Egypt.

19. Which way is the opposite of north?
South | East | West | Left
On most maps, north is at the top and south is at the bottom.

20. Where do the most people live close together?
In a city | On a farm | In a village | In a forest
A big city can be home to millions of people.

21. Which is the biggest continent?
Asia | Africa | Europe | Australia
Asia has the most land. It has the most people too.

22. What is a rain forest near the equator like?
Hot and wet | Hot and dry | Cold and dry | Cold and icy
Warmth and lots of rain help its trees grow very tall.

23. What does a map’s key tell you?
What its symbols mean | What the weather is | What time it is | Who lives there
The key shows each little picture and what it stands for.

24. What is the place where land meets the sea?
The coast | The summit | The equator | The prairie
A coast can have sandy beaches or rocky cliffs.

25. Which animal lives near the North Pole?
Polar bear | Penguin | Camel | Gorilla
Polar bears live in the far north. Most penguins live in the far south.

26. Where do wild giraffes live?
Africa | Asia | Europe | Australia
Giraffes eat leaves from tall trees on Africa’s grassy plains.

27. What is Mount Everest famous for being?
The highest mountain | The hottest mountain | The oldest volcano | The widest mountain
Its top is higher above the sea than any other place on Earth.

28. Which country is shaped like a boot?
Italy | Spain | China | Egypt
On a map, Italy looks like a boot kicking the island of Sicily.

29. What is water with land all around it?
A lake | A beach | A wave | A bay
Most lakes hold fresh water. Rain and rivers fill them.

30. Which way does a river flow?
Downhill | Uphill | Always south | Always north
Rivers run from high land to low land, often all the way to the sea.
`;
