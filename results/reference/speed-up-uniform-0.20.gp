# From pivot, which does not replace this file once it is edited: 214943a80e236ae9
# To draw the plot again, run: gnuplot speed-up-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        10.7925     8.82628     12.3309
7        25.6923     21.7544     30.1083
10       49.6503     38.3536     57.0386
14       111.639     104.766     115.981
20       138.587     74.621      162.825
28       197.143     169.513     220.928
40       264.024     240.175     308.983
56       444.974     417.472     505.166
75       433.526     394.658     452.447
100      579.399     483.404     659.059
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        6.24454     5.31911     7.11359
7        16.3086     14.6014     16.7515
10       35.3234     32.5561     37.2045
14       70.1493     65.634      72.3154
20       109.208     97.8093     125.809
28       191.667     177.814     200.605
40       277.564     246.023     315.316
56       462.088     448.375     507.768
75       455.927     417.495     480.288
100      602.679     539.27      699.269
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        6.48526     5.38032     7.16801
7        18.3921     16.4926     19.4414
10       39.9625     38.3428     41.024
14       76.5472     73.942      78.2404
20       76.1194     72.6837     79.8538
28       90.393      88.7701     92.3398
40       25.0289     23.822      25.6981
56       25.2553     24.7403     27.1595
75       25.2951     24.6643     25.6586
100      25.4717     24.8103     27.2509
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        3.14286     2.44971     3.35052
7        6.5748      6.46741     6.84461
10       10.0948     9.73769     10.3444
14       16.041      15.3217     16.3174
20       22.3195     20.461      24.0347
28       28.8703     27.014      29.5604
40       37.6522     35.5238     39.7365
56       44.0314     43.3598     46.3686
75       28.5714     27.9105     29.0929
100      33.3745     32.5596     35.3701
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.6         2.44955     2.74677
7        3.53814     3.42748     3.70218
10       4.66083     4.49984     4.90037
14       6.21693     5.79997     6.47312
20       7.08333     6.81761     7.75651
28       9           8.31706     9.36371
40       10.6388     9.48572     12.6127
56       12.9784     12.7858     13.8926
75       14.2857     12.9563     15.471
100      15.9763     11.4917     18.3831
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.660508    0.617446    0.676023
7        0.826733    0.816165    0.848505
10       0.816092    0.808138    0.833225
14       0.758065    0.746266    0.776296
20       0.476636    0.459295    0.506196
28       0.553476    0.536097    0.56744
40       0.616809    0.585471    0.637836
56       0.646923    0.638706    0.690302
75       0.655022    0.611869    0.675196
100      0.656934    0.63577     0.69266
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.16735     1.06371     1.2109
7        1.42249     1.40353     1.46708
10       1.43919     1.41245     1.45998
14       1.40719     1.38391     1.42883
20       1.35458     1.30923     1.46329
28       1.29375     1.26353     1.30391
40       1.19613     1.17693     1.26109
56       1.16321     1.1317      1.22739
75       1.15385     1.0695      1.18615
100      1.125       1.04064     1.20004
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.907937    0.830432    0.958239
7        0.946712    0.944044    0.973603
10       0.955157    0.947201    0.976357
14       0.963115    0.944465    0.990756
20       0.962264    0.912077    1.03929
28       0.940909    0.910376    0.982301
40       0.953744    0.884168    0.99451
56       0.963345    0.943956    1.01522
75       0.980392    0.900801    1.00208
100      0.950704    0.916248    1.02051
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.20' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.32629 : 984.32]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.41757 : 1.6137]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
